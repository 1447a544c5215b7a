"""Times pnp beside protograf. docs/benchmarks.md says how to run it."""
