"""Where windows lie, and what becomes of their elements. Nothing here touches IR."""
