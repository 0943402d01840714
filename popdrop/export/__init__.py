"""Games as web sites: the runtime that they need, and a server to try them on."""
