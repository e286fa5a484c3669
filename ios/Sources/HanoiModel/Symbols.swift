import HanoiCore

extension Glyph {
  /// The name of an SF Symbol that iOS 17 has.
  public var symbol: String {
    switch self {
    case .tower: "square.stack.3d.up.fill"
    case .map: "map"
    case .route: "point.topleft.down.to.point.bottomright.curvepath"
    case .calculator: "plus.forwardslash.minus"
    case .lesson: "graduationcap"
    case .more: "ellipsis"
    case .menu: "ellipsis.circle"
    case .plus: "plus"
    case .minus: "minus"
    case .restart: "arrow.counterclockwise"
    case .undo: "arrow.uturn.backward"
    case .redo: "arrow.uturn.forward"
    case .hint: "lightbulb.fill"
    case .stepForward: "forward.end.fill"
    case .stepBack: "backward.end.fill"
    case .fastForward: "forward.fill"
    case .play: "play.fill"
    case .pause: "pause.fill"
    case .previous: "chevron.backward"
    case .next: "chevron.forward"
    case .close: "xmark"
    case .check: "checkmark"
    case .warning: "exclamationmark.triangle.fill"
    case .info: "info.circle"
    case .shuffle: "shuffle"
    case .share: "square.and.arrow.up"
    case .save: "square.and.arrow.down"
    case .open: "folder"
    case .copy: "doc.on.doc"
    case .edit: "pencil"
    case .delete: "trash"
    case .picture: "photo"
    case .settings: "gearshape"
    case .star: "star.fill"
    case .calendar: "calendar"
    case .chart: "chart.xyaxis.line"
    case .clipboard: "list.clipboard"
    case .keyboard: "keyboard"
    case .lock: "lock.fill"
    case .people: "person.2"
    }
  }
}
