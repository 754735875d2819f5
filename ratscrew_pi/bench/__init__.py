"""What `ratscrew bench` measures. Each figure has its baseline taken in the same run."""
