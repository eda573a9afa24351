import UIKitCore

/// The classic look of a table. Lengths are in points, and published unless they say otherwise.
enum TableMetrics {
    static let rowHeight: CGFloat = 44
    static let plainHeaderHeight: CGFloat = 28
    static let margin: CGFloat = 16
    /// Above and below a cell's content.
    static let cellPadding: CGFloat = 11
    /// Between things that stand side by side in a cell.
    static let gap: CGFloat = 8
    /// An empty header or footer of a grouped table. Ours: half of the 35 between two sections, on whole points.
    static let groupSpacing: CGFloat = 18
    /// A grouped table's header with one line of text.
    static let groupedHeaderHeight: CGFloat = 38
    static let cardRadius: CGFloat = 10
    /// How far editing mode moves a cell's content. Ours.
    static let editingIndent: CGFloat = 38
    /// Of a change of selection or editing mode, in seconds. Ours.
    static let changeDuration: TimeInterval = 0.3

    /// How far a cell's content is moved in.
    static func indent(level: Int, width: CGFloat) -> CGFloat {
        let indent = CGFloat(level) * width
        return indent.isFinite ? max(0, indent) : 0
    }
}
