extension UIApplication {
    /// Has an object that is neither view nor controller saved and restored, for as long as it lives.
    public class func registerObject(forStateRestoration object: any UIStateRestoring, restorationIdentifier: String) {
        RegisteredObject.all.removeAll { $0.object == nil || $0.object === object }
        RegisteredObject.all.append(RegisteredObject(object: object, identifier: restorationIdentifier))
    }
}

/// An object that a program has registered for restoration, on one screen.
@MainActor struct RegisteredObject {
    fileprivate static var all: [RegisteredObject] = []

    /// A new test device inherits none.
    static var current: [RegisteredObject] { all.filter { $0.stage === Stage.current } }

    weak var object: (any UIStateRestoring)?
    let identifier: String
    fileprivate weak var stage: Stage? = .current
}
