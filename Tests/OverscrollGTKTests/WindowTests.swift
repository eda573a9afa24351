import Testing

/// The tests that drive a program in a real window. They take turns, so as not to starve each other of frames.
@Suite(.serialized, .needsDisplay) enum WindowTests {}
