/// What the renderer remembers about one layer from frame to frame.
struct LookCache {
    /// Covers all that the layer and its sublayers paint, in its own coordinates.
    var extent: CGRect?
    /// The whole look of a compact layer.
    var whole: (node: RenderNode?, resolution: Resolution)?
    /// These check their own inputs, so they outlive changes that do not concern them.
    var shadow: Shadow.Cached?
    var artwork: (source: Artwork, outline: RoundedRect, drawing: Drawing?)?
    var flattened: (source: RenderNode, scale: CGFloat, raster: Raster)?
    var warped: (source: RenderNode, map: Homography, region: CGRect, scale: CGFloat, node: RenderNode?)?
    /// On the root of a picture: the tree whose panes were last resolved, and the result.
    var resolved: (source: RenderNode, backdrop: Backdrop, node: RenderNode?)?

    /// Returns whether anything was cached.
    mutating func invalidate() -> Bool {
        defer { (extent, whole) = (nil, nil) }
        return extent != nil
    }
}

/// How finely content is rasterised.
struct Resolution: Equatable {
    /// Pixels to a point of the screen.
    let screen: CGFloat
    /// How much the transforms above enlarge the content.
    private var magnification: CGFloat = 1
    /// While the magnification is changing, powers of two spare us from rasterising in every frame.
    private var isChanging: Bool = false

    init(screen: CGFloat) { self.screen = screen }

    /// Pixels to a point of the content. Content that is slightly shrunk is left to the filter.
    var scale: CGFloat {
        guard isChanging || magnification < 1 else { return screen * magnification }
        return screen * exp2(max(-16, log2(magnification).rounded(.up)))
    }

    func through(_ transform: CGAffineTransform, isChanging: Bool) -> Resolution {
        let stretch = transform.greatestStretch
        // A rotation stretches by 1 but for a rounding error.
        guard abs(stretch - 1) > 1e-6 else { return self }
        var result = self
        result.magnification *= stretch
        result.isChanging = self.isChanging || isChanging
        return result
    }

    static func == (left: Resolution, right: Resolution) -> Bool {
        left.scale == right.scale && left.isChanging == right.isChanging
    }
}

extension CGAffineTransform {
    /// The factor by which the longer of the two axes grows.
    var greatestStretch: CGFloat { max(hypot(a, b), hypot(c, d)) }
}
