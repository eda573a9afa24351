/// The first stored property of every class whose objects are attributes.
///
/// To compare two attributes, Foundation on Linux reads that place of an object as a Core Foundation type, and traps if
/// it finds zero there. With any other type it calls `isEqual`.
struct AttributeTag {
    private let bits: Int = 0x100
}
