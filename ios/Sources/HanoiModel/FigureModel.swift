import Foundation
import HanoiCore

/// What a figure shows now.
public struct Picture: Sendable {
  public var still: [Mark] = []
  public var moving: [Mark] = []
  public var animating = false
}

/// Remembers a figure's last picture, so that only what changes crosses from the core.
@MainActor
public final class PictureCache {
  fileprivate var picture = Picture()
  fileprivate var held = HeldFrame()

  public init() {}

  /// What to show while the figure is out of sight, or after its route has closed.
  public var last: Picture { Picture(still: picture.still, moving: picture.moving) }
}

/// One figure at one size. A view that reads its picture or its map is refreshed when they change.
@MainActor
public struct FigureModel {
  private let app: AppModel
  private let figure: String
  private let width: Float
  private let height: Float

  public init(app: AppModel, figure: String, size: CGSize) {
    self.app = app
    self.figure = figure
    width = Float(size.width)
    height = Float(size.height)
  }

  public func picture(using cache: PictureCache) -> Picture {
    _ = app.frameRevision
    guard width > 0, height > 0 else { return cache.last }
    let frame = app.attempt {
      try app.core.frame(
        figure: figure, width: width, height: height, held: cache.held,
        nowMs: app.device.nowMs)
    }
    guard let frame else { return cache.last }
    if frame.awaited { app.notePainted(figure) }
    cache.held = frame.held
    cache.picture = Picture(
      still: frame.still ?? cache.picture.still,
      moving: Array(cache.picture.moving.prefix(Int(frame.kept))) + frame.moving,
      animating: frame.animating)
    return cache.picture
  }

  public var map: FigureMap {
    _ = app.mapRevision
    return app.attempt { try app.core.figureMap(figure: figure, width: width, height: height) }
      ?? FigureMap(grabs: [], gestureExclusions: [], nodes: [], hotspots: [])
  }

  /// Whether a touch that starts here is the figure's, rather than the scrolling page's.
  public func grabs(_ point: CGPoint) -> Bool {
    map.grabs.contains { $0.rect.contains(point) }
  }

  public func perform(_ spoken: SpokenAction) {
    app.send(spoken.action)
  }

  public func touch(_ phase: TouchPhase, id: UInt64, at point: CGPoint, uptime: TimeInterval) {
    let finger = Finger(
      id: id, phase: phase, x: Float(point.x), y: Float(point.y), width: width, height: height)
    app.send(.touch(figure: figure, finger: finger), at: uptime)
  }
}
