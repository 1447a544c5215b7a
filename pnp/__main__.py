from pnp.cli import main

main(prog_name="pnp")
