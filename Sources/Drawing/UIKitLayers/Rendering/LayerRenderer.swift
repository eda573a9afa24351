import OverscrollDiagnostics

/// Turns one layer, and the tree under it, into render nodes.
///
/// A compact layer is rendered whole and once, measured from the corner of its bounds. A larger one is rendered in
/// each frame, as far as it shows, and measured from near that part. Positions are composed here in Double, so a
/// node never holds a large number.
@MainActor struct LayerRenderer {
    /// A layer that paints no more than this many pixels on a side is compact. Ours.
    private static let compactSide: CGFloat = 4096

    /// In a debug build, layers nested this deep take half of a stack of 8 MB. Ours.
    private static let deepest: Int = 128
    private static var depth: Int = 0

    let layer: CALayer
    let state: LayerState
    /// The part to render, in the layer's coordinates.
    let visible: CGRect
    /// The point of the layer's coordinates that nodes are measured from.
    let origin: CGPoint
    let resolution: Resolution

    static func look(
        of layer: CALayer, showing visible: CGRect, at resolution: Resolution
    ) -> (node: RenderNode, origin: CGPoint)? {
        let extent = layer.extent
        guard !extent.isNull else { return nil }
        let state = layer.shown
        let corner = state.geometry.bounds.origin
        let scale = resolution.scale
        guard max(extent.width, extent.height) * scale > compactSide else {
            if layer.look.whole?.resolution != resolution {
                let renderer = LayerRenderer(
                    layer: layer, state: state, visible: extent, origin: corner, resolution: resolution)
                layer.look.whole = (renderer.render(), resolution)
            }
            return layer.look.whole?.node.map { ($0, corner) }
        }
        let part = visible.cut(to: extent)
        guard !part.isEmpty, part.isUsable else { return nil }
        let offset = part.measured(from: corner).coveringPixels(at: scale).origin
        let origin = CGPoint(x: corner.x + offset.x, y: corner.y + offset.y)
        let renderer = LayerRenderer(layer: layer, state: state, visible: part, origin: origin, resolution: resolution)
        return renderer.render().map { ($0, origin) }
    }

    /// The look with the layer's opacity, and with the earlier look that it is dissolving from.
    static func fadedLook(
        of layer: CALayer, showing visible: CGRect, at resolution: Resolution
    ) -> (node: RenderNode, origin: CGPoint)? {
        let state = layer.shown
        let travel = state.dissolve?.slide?.present ?? .zero
        let visible = visible.offsetBy(dx: -travel.x, dy: -travel.y)
        let present = (state.isHidden ? nil : look(of: layer, showing: visible, at: resolution))
            .map { (node: $0.node.faded(to: Double(max(0, state.opacity))), origin: $0.origin) }
        guard let dissolve = state.dissolve else { return present }
        if let slide = dissolve.slide {
            let origin = present?.origin ?? dissolve.origin
            let earlier = dissolve.node?.transformed(
                by: CGAffineTransform(
                    translationX: dissolve.origin.x - origin.x + slide.earlier.x,
                    y: dissolve.origin.y - origin.y + slide.earlier.y))
            let later = present?.node.transformed(by: CGAffineTransform(translationX: travel.x, y: travel.y))
            return RenderNode.group(slide.isEarlierInFront ? [later, earlier] : [earlier, later]).map { ($0, origin) }
        }
        guard let earlier = dissolve.node else {
            return present.map { ($0.node.faded(to: dissolve.progress), $0.origin) }
        }
        guard let (node, origin) = present else { return (earlier.faded(to: 1 - dissolve.progress), dissolve.origin) }
        let shift = CGAffineTransform(translationX: dissolve.origin.x - origin.x, y: dissolve.origin.y - origin.y)
        return (RenderNode(.crossFade(earlier.transformed(by: shift), node, progress: dissolve.progress)), origin)
    }

    private func render() -> RenderNode? {
        let outline = RoundedRect(outlineOf: state).trimmed(
            to: visible, margin: max(0, state.borderWidth), from: origin)
        var inside = RenderNode.group(contentNodes() + sublayerNodes())
        if state.masksToBounds { inside = outline.flatMap { inside?.clipped(to: $0) } }
        let frost = state.frost == .clear ? nil : outline.flatMap(state.frost.node)
        let body = RenderNode.group([frost, outline.flatMap(background), inside, outline.flatMap(border)])
        return masked(RenderNode.group([shadow(of: body), body]))
    }

    private func background(_ outline: RoundedRect) -> RenderNode? {
        guard let color = state.backgroundColor?.rgba, color.alpha > 0 else { return nil }
        return RenderNode(.fill(outline, color))
    }

    private func border(_ outline: RoundedRect) -> RenderNode? {
        guard state.borderWidth > 0, let color = state.borderColor?.rgba, color.alpha > 0 else { return nil }
        let fills = outline.inset(by: state.borderWidth) == nil
        return RenderNode(fills ? .fill(outline, color) : .border(outline, width: state.borderWidth, color))
    }

    private func sublayerNodes() -> [RenderNode?] {
        let showing = state.masksToBounds ? visible.cut(to: state.geometry.bounds) : visible
        guard !showing.isEmpty, !layer.children.isEmpty else { return [] }
        guard Self.depth < Self.deepest else {
            Diagnostic.report(
                "CALayer", "layers are nested more than \(Self.deepest) deep, so the inner ones are not drawn",
                cure: "Make them siblings")
            return []
        }
        Self.depth += 1
        defer { Self.depth -= 1 }
        let placed = layer.children.compactMap { child in
            node(placing: child, in: showing).map { (node: $0, depth: child.shown.geometry.depth) }
        }
        return CALayer.sortedByDepth(placed, depth: \.depth).map(\.node)
    }

    private func node(placing child: CALayer, in showing: CGRect) -> RenderNode? {
        guard let placement = child.visiblePlacement(in: state.geometry),
            placement.converting(child.extentWithDissolve).overlaps(showing), let inverse = placement.inverted()
        else { return nil }
        let affine = placement.affine
        let resolution = affine.map { self.resolution.through($0, isChanging: child.isTransformChanging) } ?? resolution
        // Fading a perspective afterwards keeps its pixels cached.
        let fadesLast = affine == nil && child.shown.dissolve == nil
        let look = fadesLast ? Self.look : Self.fadedLook
        guard resolution.scale.isFinite, let (node, childOrigin) = look(child, inverse.converting(showing), resolution)
        else {
            return nil
        }
        let map = Homography(CGAffineTransform(translationX: childOrigin.x, y: childOrigin.y))
            .concatenating(placement)
            .concatenating(Homography(CGAffineTransform(translationX: -origin.x, y: -origin.y)))
        let placed =
            map.affine.map { $0.isFinite ? node.transformed(by: $0) : nil }
            ?? warp(node, of: child, by: map, into: showing.measured(from: origin))
        return fadesLast ? placed?.faded(to: Double(child.shown.opacity)) : placed
    }

    private func warp(_ node: RenderNode, of child: CALayer, by map: Homography, into showing: CGRect) -> RenderNode? {
        let scale = resolution.scale
        let region = map.apply(to: node.bounds).cut(to: showing)
        if node.hasPanes { return node.warpedLater(by: map, into: region, scale: scale) }
        if let old = child.look.warped, old.source === node, old.map == map, old.region == region, old.scale == scale {
            return old.node
        }
        if child.look.flattened?.source !== node || child.look.flattened?.scale != scale {
            child.look.flattened = Raster(region: node.bounds, scale: scale, paint: node.paint).map {
                (node, scale, $0)
            }
        }
        let warped = child.look.flattened?.raster.warped(by: map, into: region, scale: scale)?.node
        child.look.warped = (node, map, region, scale, warped)
        return warped
    }

    private func shadow(of body: RenderNode?) -> RenderNode? {
        guard let shadow = Shadow(state) else { return nil }
        let showing = visible.measured(from: origin)
        let caster: Shadow.Caster
        if let path = state.shadowPath {
            caster = .path(path, origin: origin)
        } else if state.backgroundColor?.rgba.alpha == 1,
            state.geometry.bounds.measured(from: origin).contains(body?.bounds ?? .null),
            let outline = RoundedRect(outlineOf: state).trimmed(to: shadow.source(of: visible), from: origin)
        {
            caster = .outline(outline)
        } else {
            return body.flatMap { shadow.node(castBy: $0, in: showing, scale: resolution.scale) }
        }
        return shadow.node(castBy: caster, in: showing, scale: resolution.scale, cache: &layer.look.shadow)
    }

    private func masked(_ node: RenderNode?) -> RenderNode? {
        guard let maskLayer = layer.maskLayer else { return node }
        guard let mask = self.node(placing: maskLayer, in: visible), let node else { return nil }
        let region = node.bounds.cut(to: mask.bounds).cut(to: visible.measured(from: origin))
        let scale = resolution.scale
        guard let stencil = Raster(region: region, scale: scale, paint: mask.paint) else { return nil }
        return node.rasterised(in: node.bounds.cut(to: visible.measured(from: origin))) { node in
            Raster(region: region, scale: scale, paint: node.paint).map {
                RenderNode(.image($0.image.masked(by: stencil.image), $0.rect))
            }
        }
    }
}
