"""Builds the site. docs/site.md explains the stages."""
