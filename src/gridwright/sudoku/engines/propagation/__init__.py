"""The native engine for variant rules and for sides up to 25. See docs/variant-engine.md."""
