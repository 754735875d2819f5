"""The rules of play: a deterministic function of rules, seed and ordered inputs."""
