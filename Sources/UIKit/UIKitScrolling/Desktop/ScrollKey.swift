/// A key that scrolls, or moves a caret.
public enum ScrollKey: Sendable {
    case up, down, left, right, pageUp, pageDown, home, end
}
