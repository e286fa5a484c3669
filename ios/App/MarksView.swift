import HanoiCore
import HanoiModel
import SwiftUI

/// The one painter, for every figure and for the shared picture.
struct MarksView: View, Equatable {
  let marks: [Mark]

  nonisolated static func == (left: Self, right: Self) -> Bool { left.marks == right.marks }

  var body: some View {
    // SwiftUI may paint off the main thread.
    Canvas { @Sendable [marks] context, _ in
      for mark in marks { context.paint(mark) }
    }
  }
}

extension GraphicsContext {
  fileprivate func paint(_ mark: Mark) {
    var path = Path()
    switch mark.outline {
    case .roundRect(let area, let radius):
      let corner = CGFloat(min(radius, area.width / 2, area.height / 2))
      path = Path(roundedRect: area.rect, cornerRadius: corner, style: .circular)
    case .oval(let area):
      path = Path(ellipseIn: area.rect)
    case .trace(let steps):
      for step in steps { path.add(step) }
    case .caption(let area, let text, let size, let face, let anchor):
      return write(text, in: area.rect, size: CGFloat(size), face, anchor, ink: mark.fill)
    }
    if let ink = mark.fill { fill(path, with: shading(ink)) }
    if let pen = mark.stroke {
      let dash = pen.dash > 0 ? [CGFloat(pen.dash)] : []
      let style = StrokeStyle(
        lineWidth: CGFloat(pen.width), lineCap: .round, lineJoin: .round, dash: dash)
      stroke(path, with: .color(Color(argb: pen.color)), style: style)
    }
  }

  private func write(
    _ text: String, in rect: CGRect, size: CGFloat, _ face: Face, _ anchor: TextAnchor, ink: Ink?
  ) {
    let font = Font.system(
      size: size, weight: face == .sans ? .regular : .bold,
      design: face == .serifBold ? .serif : face == .monoBold ? .monospaced : .default)
    var line = resolve(Text(text).font(font))
    if let ink { line.shading = shading(ink) }
    let natural = line.measure(in: CGSize(width: 10_000, height: 10_000))
    let scale = min(1, rect.width / max(natural.width, 1), rect.height / max(size, 1))
    let across: CGFloat = anchor == .start ? 0 : anchor == .middle ? 0.5 : 1
    var context = self
    context.translateBy(x: rect.minX + rect.width * across, y: rect.midY)
    context.scaleBy(x: scale, y: scale)
    context.draw(line, at: .zero, anchor: UnitPoint(x: across, y: 0.5))
  }

  private func shading(_ ink: Ink) -> Shading {
    switch ink {
    case .solid(let color): .color(Color(argb: color))
    case .linear(let x1, let y1, let x2, let y2, let colors):
      .linearGradient(
        Gradient(colors: colors.map { Color(argb: $0) }), startPoint: point(x1, y1),
        endPoint: point(x2, y2))
    }
  }
}

extension Path {
  fileprivate mutating func add(_ step: TraceStep) {
    switch step {
    case .moveTo(let x, let y): move(to: point(x, y))
    case .lineTo(let x, let y): addLine(to: point(x, y))
    case .curveTo(let x1, let y1, let x2, let y2, let x, let y):
      addCurve(to: point(x, y), control1: point(x1, y1), control2: point(x2, y2))
    case .close: closeSubpath()
    }
  }
}
