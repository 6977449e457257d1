"""From a file to one graph, in which each thing has one spelling."""
