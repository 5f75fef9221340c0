"""Word lists ready to play with: their tries, the cache of those, and the bundled lists."""
