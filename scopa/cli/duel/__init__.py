"""What `scopa arena` is made of."""
