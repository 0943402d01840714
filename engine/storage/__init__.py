"""Files: where they live, writing them safely, the cache, zips and versioned documents."""
