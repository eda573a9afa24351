import UIKitCore

extension UIView {
    /// Makes the first responder resign, if it is this view or inside it.
    /// - Parameter force: Whether its delegate has no say.
    /// - Returns: False if it is still the first responder.
    @discardableResult public func endEditing(_ force: Bool) -> Bool {
        guard let responder = UIResponder.firstResponder as? UIView, responder.isDescendant(of: self) else {
            return true
        }
        if force, let view = responder as? any EditingView {
            view.editor.endAtOnce()
        } else {
            responder.resignFirstResponder()
        }
        return !responder.isFirstResponder
    }
}
