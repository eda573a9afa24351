extension UIResponder {
    public nonisolated static let keyboardWillShowNotification: Notification.Name = keyboard("WillShow")
    public nonisolated static let keyboardDidShowNotification: Notification.Name = keyboard("DidShow")
    public nonisolated static let keyboardWillHideNotification: Notification.Name = keyboard("WillHide")
    public nonisolated static let keyboardDidHideNotification: Notification.Name = keyboard("DidHide")
    public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = keyboard("WillChangeFrame")
    public nonisolated static let keyboardDidChangeFrameNotification: Notification.Name = keyboard("DidChangeFrame")

    /// These two frames are the screen's, and can be read as `CGRect` or as `NSValue`.
    public nonisolated static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
    public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    public nonisolated static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"
    /// The raw value of a `UIView.AnimationCurve`.
    public nonisolated static let keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"
    public nonisolated static let keyboardIsLocalUserInfoKey: String = "UIKeyboardIsLocalUserInfoKey"

    private nonisolated static func keyboard(_ event: String) -> Notification.Name {
        Notification.Name("UIKeyboard\(event)Notification")
    }
}

/// Lets `as?` turn an `NSValue` into a rectangle, as it does on iOS.
extension CGRect: @retroactive _ObjectiveCBridgeable {
    public func _bridgeToObjectiveC() -> NSValue { NSValue(cgRect: self) }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CGRect?) -> Bool {
        result = source.unboxed as? CGRect
        return result != nil
    }

    public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGRect?) {
        result = source.cgRectValue
    }
    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGRect {
        source?.cgRectValue ?? .zero
    }
}
