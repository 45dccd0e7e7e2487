"""What is kept on the device: settings, matches in progress and collections of documents."""
