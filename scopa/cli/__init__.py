"""The `scopa` command and the site builder. None of it is shipped to the browser."""
