import OverscrollDiagnostics

/// Says that `init(coder:)` has nothing to read: there are no storyboards, nibs or archives of views here.
package func reportUnsupportedArchive(of type: Any.Type) {
    Diagnostic.report(
        "\(type).init(coder:)", "storyboards, nibs and archives cannot be read on Linux", cure: "Make it in code")
}
