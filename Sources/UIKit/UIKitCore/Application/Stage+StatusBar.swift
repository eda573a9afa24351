extension Stage {
    /// The views of the front window that can be seen, outermost first.
    package var visibleViews: [UIView] {
        var views: [UIView] = windows.suffix(1)
        var index = 0
        while index < views.count {
            views += views[index].subviews.filter { view in
                !view.isHidden && view.alpha > 0 && view.convert(view.bounds, to: nil).overlaps(views[0].bounds)
            }
            index += 1
        }
        return views
    }

    /// As on an iPhone, nothing happens if more than one scroll view could be meant.
    package func scrollToTop() {
        let candidates = visibleViews.compactMap { $0 as? any TouchGatekeeper }.filter(\.answersStatusBar)
        if candidates.count == 1 { candidates[0].scrollToTop() }
    }
}
