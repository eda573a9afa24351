extension UITableViewCell {
    /// How much of the swipe buttons shows. The cell scrolls its own bounds for that, so that its frame stays the
    /// table's to set.
    var reveal: CGFloat {
        get { abs(bounds.origin.x) }
        set {
            bounds.origin.x = swipeButtons?.isOnRight == false ? -newValue : newValue
            placeSwipeButtons()
            swipeButtons?.layoutIfNeeded()
        }
    }

    func placeSwipeButtons() {
        guard let swipeButtons else { return }
        swipeButtons.frame = CGRect(
            x: swipeButtons.isOnRight ? bounds.width : -reveal, y: 0, width: reveal, height: bounds.height)
    }

    func removeSwipeButtons() {
        guard let buttons = swipeButtons else { return }
        buttons.removeFromSuperview()
        swipeButtons = nil
        UIView.performWithoutAnimation { reveal = 0 }
    }
}
