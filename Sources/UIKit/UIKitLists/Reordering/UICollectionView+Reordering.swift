extension UICollectionView: ReorderingHost {
    func canMoveItem(at path: IndexPath) -> Bool { dataSource?.collectionView(self, canMoveItemAt: path) == true }

    func target(forMoveFrom origin: IndexPath, at current: IndexPath, to proposed: IndexPath) -> IndexPath {
        delegate?.collectionView(
            self, targetIndexPathForMoveOfItemFromOriginalIndexPath: origin, atCurrentIndexPath: current,
            toProposedIndexPath: proposed) ?? proposed
    }

    func commitMove(from origin: IndexPath, to destination: IndexPath) -> Bool {
        ReachedDefault.unless(about: self) { dataSource?.collectionView(self, moveItemAt: origin, to: destination) }
            != nil
    }

    /// Whether the data source is known to move items. Of most, we can learn only whether they have `canMoveItemAt`.
    func offersToMove(_ cell: UIView) -> Bool {
        if let controller = dataSource as? UICollectionViewController { return controller.overridesMove }
        guard let path = engine.key(of: cell)?.indexPath else { return false }
        return ReachedDefault.unless(about: self) { canMoveItem(at: path) } == true
    }
}
