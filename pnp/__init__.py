"""Print-and-play kits from YAML. The command line is the public interface."""
