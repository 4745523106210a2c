"""The pieces as images, for programs and print services. An export is a stream of named files."""
