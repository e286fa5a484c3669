import HanoiCore
import HanoiModel
import SwiftUI
import UIKit

#if os(iOS)
  import UIKit.UIGestureRecognizerSubclass
#endif

/// The board or any other figure. It draws only when the core asks, and costs nothing when idle.
struct FigureView: View {
  let figure: String
  let description: String
  @Environment(AppModel.self) private var app
  @State private var cache = PictureCache()
  @State private var shown = false
  @State private var animating = false

  var body: some View {
    GeometryReader { proxy in
      let model = FigureModel(app: app, figure: figure, size: proxy.size)
      TimelineView(.animation(paused: !animating)) { context in
        Layers(model: shown ? model : nil, cache: cache, date: context.date, animating: $animating)
      }
      .accessibilityChildren { SpokenNodes(model: model, description: description) }
      .overlay { TouchSurface(model: model).accessibilityHidden(true) }
      .overlay { Hotspots(hotspots: model.map.hotspots) }
      .defersSystemGestures(on: model.map.gestureExclusions.isEmpty ? [] : .horizontal)
    }
    .onAppear { shown = true }.onDisappear { shown = false }
  }
}

private struct Layers: View {
  /// Absent while the figure is out of sight.
  let model: FigureModel?
  let cache: PictureCache
  /// Unread: a new date makes SwiftUI ask for the body again.
  let date: Date
  @Binding var animating: Bool

  var body: some View {
    let picture = model?.picture(using: cache) ?? cache.last
    ZStack {
      MarksView(marks: picture.still).equatable()
      MarksView(marks: picture.moving).equatable()
    }
    .clipped().onChange(of: picture.animating, initial: true) { animating = picture.animating }
  }
}

private struct SpokenNodes: View {
  let model: FigureModel
  let description: String

  var body: some View {
    ZStack {
      Color.clear.accessibilityElement().accessibilityLabel(description)
        .accessibilitySortPriority(1).accessibilityHidden(description.isEmpty)
      ForEach(Array(model.map.nodes.enumerated()), id: \.offset) { item in
        let (node, rect) = (item.element, item.element.area.rect)
        Color.clear.frame(width: rect.width, height: rect.height)
          .accessibilityElement().accessibilityLabel(node.label)
          .accessibilityIdentifier("node-\(item.offset)")
          .accessibilityAddTraits(node.actions.isEmpty ? [] : .isButton)
          .accessibilityAction { if let first = node.actions.first { model.perform(first) } }
          .accessibilityActions {
            ForEach(node.actions.dropFirst(), id: \.self) { action in
              Button(action.label) { model.perform(action) }
            }
          }
          .position(x: rect.midX, y: rect.midY)
      }
    }
  }
}

/// A clear button over each drawn one.
private struct Hotspots: View {
  let hotspots: [Hotspot]
  @Environment(AppModel.self) private var app

  var body: some View {
    ZStack {
      ForEach(Array(hotspots.enumerated()), id: \.offset) { item in
        let (hotspot, rect) = (item.element, item.element.area.rect)
        Button(action: { app.send(hotspot.action) }) {
          Color.clear.frame(width: rect.width, height: rect.height).contentShape(Rectangle())
        }
        .buttonStyle(.plain).accessibilityLabel(hotspot.label).position(x: rect.midX, y: rect.midY)
      }
    }
  }
}

/// SwiftUI's gestures give neither a touch's own timestamp nor its cancellation.
private struct TouchSurface: UIViewRepresentable {
  let model: FigureModel

  func makeUIView(context: Context) -> UIView {
    let view = UIView(frame: .zero)
    view.isMultipleTouchEnabled = true
    view.addGestureRecognizer(Grab(target: nil, action: nil))
    return view
  }

  func updateUIView(_ uiView: UIView, context: Context) {
    for case let grab as Grab in uiView.gestureRecognizers ?? [] { grab.model = model }
  }
}

/// Recognises at once in a grab area, which keeps the page from scrolling, and nowhere else.
private final class Grab: UIGestureRecognizer {
  var model: FigureModel?
  private var fingers: Set<UITouch> = []

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    let primary = !event.buttonMask.contains(.secondary)
    let mine = touches.filter { primary && model?.grabs($0.location(in: view)) == true }
    for touch in touches.subtracting(mine) { ignore(touch, for: event) }
    fingers.formUnion(mine)
    if fingers.isEmpty { state = .failed }
    report(.down, mine)
  }

  /// The swipe back yields to a disk on the first peg.
  override func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool {
    otherGestureRecognizer is UIScreenEdgePanGestureRecognizer
  }

  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    report(.drag, touches)
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { report(.up, touches) }

  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {
    report(.cancel, touches)
  }

  override func reset() {
    super.reset()
    for touch in fingers { send(.cancel, touch) }
    fingers = []
  }

  private func report(_ phase: TouchPhase, _ touches: Set<UITouch>) {
    let mine = touches.intersection(fingers)
    guard !mine.isEmpty else { return }
    if phase == .up || phase == .cancel { fingers.subtract(mine) }
    state = fingers.isEmpty ? .ended : state == .possible ? .began : .changed
    for touch in mine { send(phase, touch) }
  }

  private func send(_ phase: TouchPhase, _ touch: UITouch) {
    let id = UInt64(UInt(bitPattern: ObjectIdentifier(touch)))
    model?.touch(phase, id: id, at: touch.location(in: view), uptime: touch.timestamp)
  }
}
