"""Word lists ready to play with: their languages, their tries and the cache of those."""
