"""A released import path, kept working."""
