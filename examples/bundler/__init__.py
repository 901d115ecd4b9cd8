"""The parts of examples/bundle.py."""
