import OverscrollDiagnostics

/// What the handler of an observation is given.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    public static let new: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 1 << 0)
    public static let old: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 1 << 1)
    /// Calls the handler once before `observe` returns.
    public static let initial: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 1 << 2)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// Each value is there only if the options ask for it.
public struct NSKeyValueObservedChange<Value> {
    public let newValue: Value?
    public let oldValue: Value?
}

/// An observation lasts until this is invalidated or released.
public final class NSKeyValueObservation: NSObject {
    /// Looks at the value, and calls the handler if it has changed or is an offset that must be announced.
    fileprivate var check: (@MainActor (_ announcesOffset: Bool) -> Void)?

    public func invalidate() { check = nil }
}

extension NSObjectProtocol where Self: UIView {
    /// Calls the handler after each change of `frame`, `bounds`, `center` or `isHidden`, or of a scroll view's
    /// `contentOffset`, `contentSize` or `contentInset`.
    @preconcurrency @MainActor public func observe<Value: Equatable>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping @MainActor (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        // Key paths cannot be told apart once a subclass overrides the property, so this goes by the type.
        if ![CGRect.self, CGPoint.self, CGSize.self, UIEdgeInsets.self, Bool.self].contains(where: { (type: Any.Type) in
            type == Value.self
        }) {
            Diagnostic.report(
                "\(Self.self).observe", "changes to this \(Value.self) property are not announced",
                cure: "Observe frame, bounds, center, isHidden, contentOffset, contentSize or contentInset")
        }
        var last = self[keyPath: keyPath]
        let observation = NSKeyValueObservation()
        observation.check = { [weak self] announcesOffset in
            guard let self else { return }
            let (old, new) = (last, self[keyPath: keyPath])
            guard new != old || announcesOffset && new as? CGPoint == bounds.origin else { return }
            last = new
            changeHandler(
                self,
                NSKeyValueObservedChange(
                    newValue: options.contains(.new) ? new : nil, oldValue: options.contains(.old) ? old : nil))
        }
        observations.append(Weak(observation))
        if options.contains(.initial) {
            changeHandler(self, NSKeyValueObservedChange(newValue: options.contains(.new) ? last : nil, oldValue: nil))
        }
        return observation
    }
}

extension UIView {
    private static let observing: Reentry = Reentry(through: "handlers that change what they observe")

    /// - Parameter announcingOffset: Whether observers of a scroll view's offset are called even if it has not changed.
    package func notifyObservers(announcingOffset: Bool = false) {
        guard !observations.isEmpty, !holdsNotifications, Self.observing.enter("\(Self.self).observe") else { return }
        observations.removeAll { $0.object?.check == nil }
        for observation in observations { observation.object?.check?(announcingOffset) }
        Self.observing.leave()
    }
}
