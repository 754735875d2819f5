"""What `ratscrew doctor` checks and measures. Each part yields what it has to say."""
