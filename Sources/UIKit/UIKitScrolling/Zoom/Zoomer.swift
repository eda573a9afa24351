import ScrollPhysics
import UIKitCore

/// Scales a scroll view's content. While it works, the scroller's activity is `zooming` and the offset is its to set.
@MainActor final class Zoomer {
    enum Phase {
        /// `anchor` is the point of the zoomed view between the fingers, and `pulled` the scale that they ask for at a
        /// spread of 1.
        case pinching(anchor: CGPoint, pulled: Double)
        case moving(ZoomTransit)
    }

    private(set) var phase: Phase?
    private(set) var pinch: ZoomPinch?
    var range: (minimum: CGFloat, maximum: CGFloat) = (1, 1) {
        didSet { installPinch() }
    }

    private weak var view: UIScrollView?
    private var ticker: FrameClock.Job?
    private var isReporting: Bool = false
    private var isAsking: Bool = false
    private weak var lastContent: UIView?

    init(view: UIScrollView) { self.view = view }

    /// The view to zoom. A delegate that uses the zoom as it answers gets its last answer.
    var content: UIView? {
        guard let view, !isAsking else { return lastContent }
        isAsking = true
        let answer = view.delegate?.viewForZooming(in: view)
        (isAsking, lastContent) = (false, answer)
        return answer
    }

    var scale: Double { content.map { hypot($0.transform.a, $0.transform.b) } ?? 1 }
    var limits: ClosedRange<Double> { min(range.minimum, range.maximum)...range.maximum }
    var transit: ZoomTransit? { if case .moving(let transit) = phase { transit } else { nil } }
    var isPinching: Bool { phase != nil && transit == nil }

    // MARK: Fingers

    func follow(_ pinch: ZoomPinch) {
        guard let view, let content else { return finishAtOnce() }
        guard pinch.isGripping else { return release() }
        // Scales resist as offsets do, on a logarithmic axis.
        let band = ScrollAxis(
            limits: log(limits.lowerBound)...log(limits.upperBound), viewport: 1, bounces: view.bouncesZoom)
        if !isPinching {
            let anchor = content.convert(pinch.pair.startCentre, from: nil)
            enter(.pinching(anchor: anchor, pulled: exp(band.pulledOffset(showing: log(scale)))))
        }
        guard case .pinching(let anchor, let pulled) = phase else { return }
        let wanted = pulled * pinch.pair.spread
        apply(
            limits.contains(wanted) || !view.bouncesZoom
                ? limits.nearest(to: wanted) : exp(band.shownOffset(pulledTo: log(wanted))))
        let place = pinch.location(in: view).vector - view.contentOffset.vector
        // There is no rubber band under a pinch: it would pull the anchor from between the fingers.
        let (free, axes) = (offset(showing: anchor, at: place), view.scroller.axes)
        view.scroller.show(SIMD2(byAxis: { axes[$0].bounces ? free[$0] : axes[$0].limits.nearest(to: free[$0]) }))
    }

    /// A finger drags while the zoom returns.
    func pan(by distance: SIMD2<Double>) {
        guard var transit else { return }
        transit.places = (transit.places.from + distance, transit.places.to + distance)
        phase = .moving(transit)
        show(transit, at: transit.progress(at: view?.scroller.now ?? transit.start))
    }

    private func release() {
        guard let view, let content, case .pinching(let anchor, _) = phase else { return }
        view.pan.dropSlop()
        let scroller = view.scroller
        guard !limits.contains(scale) || !scroller.isTracking && scroller.offset != scroller.offsetWithinLimits else {
            return finish()
        }
        // The content returns about the finger that is left, if there is one.
        let pivot = pinch?.touchesDown.first?.location(in: content) ?? anchor
        move(to: scale, showing: pivot, at: place(of: pivot), cause: .bounce)
    }

    // MARK: The program and the wheel

    /// Zooms so that a point of the zoomed view comes to the middle, or stays there.
    func zoom(to scale: Double, centring anchor: CGPoint?, animated: Bool) {
        guard let view, let content, !isPinching else { return }
        let middle = view.bounds.inset(by: view.adjustedContentInset)
        let centre = CGPoint(x: middle.midX, y: middle.midY)
        let (anchor, place) = (anchor ?? content.convert(centre, from: view), centre.vector - view.contentOffset.vector)
        guard phase != nil || limits.nearest(to: scale) != self.scale || (self.place(of: anchor) - place).length > 1e-6
        else { return }
        if animated && view.window != nil { return move(to: scale, showing: anchor, at: place, cause: .program) }
        let wasZooming = phase != nil
        view.scroller.beginZoom()
        apply(limits.nearest(to: scale))
        view.scroller.show(view.scroller.withinLimits(offset(showing: anchor, at: place)))
        if wasZooming { finish() } else { view.scroller.endZoom() }
    }

    /// The scale that a turn of the wheel would lead to. Turns that come quickly add up.
    func goal(multipliedBy factor: Double) -> Double {
        limits.nearest(to: factor * (transit?.cause == .wheel ? transit?.scales.to ?? scale : scale))
    }

    func zoom(by factor: Double, about point: CGPoint) {
        guard let anchor = content?.convert(point, from: view), !isPinching else { return }
        move(to: goal(multipliedBy: factor), showing: anchor, at: place(of: anchor), cause: .wheel)
    }

    /// A scroll that the program asks for must not be overwritten in the next frame of an animated zoom.
    func makeWayForScroll() { if transit != nil && !isReporting { finishAtOnce() } }

    /// Ends a zoom that is under way, with no more frames.
    func finishAtOnce(whereItIs: Bool = false) {
        guard let view, phase != nil else { return }
        if let transit, !whereItIs {
            show(transit, at: 1)
        } else {
            apply(limits.nearest(to: scale))
            view.scroller.show(view.scroller.offsetWithinLimits)
        }
        finish()
    }

    // MARK: Constraints, which know nothing of the zoom

    /// The content size counts the zoomed view as large as it shows.
    func adoptSolvedContent(width: CGFloat?, height: CGFloat?) {
        guard let view, width != nil || height != nil else { return }
        let (scale, natural) = (scale, content?.bounds.size ?? .zero)
        view.contentSize = CGSize(
            width: width.map { $0 + natural.width * (scale - 1) } ?? view.contentSize.width,
            height: height.map { $0 + natural.height * (scale - 1) } ?? view.contentSize.height)
    }

    /// Keeps the corner of a zoomed view where the constraints put it. Returns false for any other view.
    func place(_ subview: UIView, solvedAt frame: CGRect) -> Bool {
        guard !subview.transform.isIdentity, subview === content else { return false }
        subview.bounds.size = frame.size
        subview.frame.origin = frame.origin
        return true
    }

    // MARK: Steps

    private func move(to goal: Double, showing anchor: CGPoint, at place: SIMD2<Double>, cause: ZoomTransit.Cause) {
        guard let view else { return }
        let scroller = view.scroller
        let transit = ZoomTransit(
            cause: cause, start: scroller.now, scales: (scale, limits.nearest(to: goal)), anchor: anchor,
            places: (self.place(of: anchor), place), overscroll: scroller.offset - scroller.offsetWithinLimits)
        enter(.moving(transit))
    }

    private func enter(_ new: Phase) {
        guard let view else { return }
        // Whatever calls out comes first, so that no zoom can be ended before it is announced.
        let content = content
        view.scroller.beginZoom()
        let isNew = phase == nil
        phase = new
        // The delegate may have zoomed at once, which gave the offset back.
        if !view.scroller.activity.isZooming { view.scroller.begin(.zooming) }
        ticker?.cancel()
        if transit != nil {
            ticker = view.stage.clock.everyFrame("a scroll view that zooms") { [weak self] time in
                self?.step(to: time)
                return self?.view != nil
            }
        }
        guard isNew else { return }
        content?.layer.isBeingZoomed = true
        CallPairs.begin(.zooming, of: view)
        view.delegate?.scrollViewWillBeginZooming(view, with: content)
    }

    private func step(to time: TimeInterval) {
        guard let transit else { return }
        let (progress, job) = (transit.progress(at: time), ticker)
        show(transit, at: progress)
        if progress == 1 && job?.isPending == true { finish() }
    }

    private func show(_ transit: ZoomTransit, at progress: Double) {
        guard let view else { return }
        apply(transit.scale(at: progress))
        // The limits are known only now, since the delegate may centre the content as it is zoomed.
        let inside = view.scroller.withinLimits(offset(showing: transit.anchor, at: transit.place(at: progress)))
        view.scroller.show(inside + transit.overscroll * (1 - progress))
    }

    private func finish() {
        guard let view, phase != nil else { return }
        let (content, scale) = (content, scale)
        // The delegate may have ended the zoom as it answered.
        guard phase != nil else { return }
        phase = nil
        ticker?.cancel()
        content?.layer.isBeingZoomed = false
        view.scroller.endZoom()
        CallPairs.end(.zooming, of: view)
        view.delegate?.scrollViewDidEndZooming(view, with: content, atScale: scale)
    }

    /// Scales the content about its top left corner, and makes the content size match.
    private func apply(_ new: Double) {
        guard let view, let content, new != scale else { return }
        let corner = content.frame.origin.vector
        content.transform = CGAffineTransform(scaleX: new, y: new)
        content.center = CGPoint(content.center.vector + corner - content.frame.origin.vector)
        view.contentSize = content.frame.size
        guard !isReporting else { return }
        isReporting = true
        view.delegate?.scrollViewDidZoom(view)
        isReporting = false
    }

    private func place(of anchor: CGPoint) -> SIMD2<Double> {
        offset(showing: anchor, at: view?.contentOffset.vector ?? .zero)
    }

    private func offset(showing anchor: CGPoint, at place: SIMD2<Double>) -> SIMD2<Double> {
        (content?.convert(anchor, to: view) ?? anchor).vector - place
    }

    private func installPinch() {
        guard let view, (range.minimum < range.maximum) != (pinch != nil) else { return }
        pinch.map(view.removeGestureRecognizer)
        pinch = pinch == nil ? ZoomPinch(for: view) : nil
        pinch.map(view.addGestureRecognizer)
    }
}
