"""One module a screen, or part of one. Each lays sprites out on a `Sheet` and paints nothing."""
