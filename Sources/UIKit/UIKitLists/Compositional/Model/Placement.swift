/// Where one element goes.
struct Placement {
    var key: ElementKey
    var frame: CGRect
    var zIndex: Int = 0
    /// What says which of its dimensions are estimated.
    var size: NSCollectionLayoutSize?
    /// Whether it moves with an orthogonal section's groups.
    var isCarried: Bool = false

    func moved(by shift: CGPoint) -> Placement {
        var twin = self
        twin.frame = frame.moved(by: shift)
        return twin
    }
}
