"""What the end-to-end tests and the benchmarks share: a browser, and a stand-in for the web host."""
