import OverscrollDiagnostics

// Key-value coding, for the properties that can be animated.
extension CALayer {
    private func property(at keyPath: String, for call: String) -> AnimatableProperty? {
        if let property = AnimatableProperty.named(keyPath) { return property }
        Diagnostic.report(
            "CALayer.\(call)", "the key path \"\(keyPath)\" is not one that can be animated",
            cure: "Use the property itself")
        return nil
    }

    func animatable(at keyPath: String) -> Any? {
        property(at: keyPath, for: "value").flatMap { $0.box($0.read(state)) }
    }

    func setAnimatable(_ value: Any?, at keyPath: String) {
        guard let property = property(at: keyPath, for: "setValue") else { return }
        guard let parsed = value.flatMap(property.parse), parsed.numbers?.allSatisfy(\.isFinite) != false else {
            return Diagnostic.report(
                "CALayer.setValue", "\(value ?? "nil") is no value for \(keyPath)",
                cure: "Give a finite value of its type")
        }
        let whole = AnimatableProperty.named(String(keyPath.prefix { $0 != "." }))
        changeState(animating: whole) { property.write(parsed, &$0) }
    }
}
