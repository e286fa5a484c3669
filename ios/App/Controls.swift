import HanoiCore
import HanoiModel
import SwiftUI

struct ButtonRow: Themed {
  let commands: [Command]
  @Environment(AppModel.self) var model

  var body: some View {
    Wrap {
      ForEach(Array(commands.enumerated()), id: \.offset) { item in
        button(item.element) { ButtonFace(command: item.element) }.buttonStyle(.plain)
      }
    }
  }
}

struct ButtonFace: Themed {
  let command: Command
  @Environment(AppModel.self) var model

  var body: some View {
    let (colors, shape) = (palette.colors(of: command.style), RoundedRectangle(cornerRadius: 24))
    return HStack(spacing: 8) {
      if let icon = command.icon { Image(icon) }
      if command.style != .iconOnly { Text(command.label).multilineTextAlignment(.center) }
    }
    .font(.subheadline.weight(.semibold)).padding(.horizontal, 16).padding(.vertical, 8)
    .frame(maxWidth: .infinity, minHeight: 48, maxHeight: .infinity).tile(colors, radius: 24)
    .contentShape(shape)
    .overlay { if colors.fill == 0 { shape.strokeBorder(color(\.outline), lineWidth: 1) } }
  }
}

/// Segments where they fit, otherwise a list.
struct ChoiceView: Themed {
  let label: String
  let options: [String]
  let selected: Int
  let action: String
  @Environment(AppModel.self) var model

  var body: some View {
    VStack(alignment: .leading, spacing: 4) {
      caption(label)
      ViewThatFits(in: .horizontal) {
        Picker(label, selection: Binding(get: { selected }, set: { choose($0) })) {
          ForEach(Array(options.enumerated()), id: \.offset) { Text($0.element).tag($0.offset) }
        }
        .pickerStyle(.segmented)
        VStack(spacing: 0) {
          ForEach(Array(options.enumerated()), id: \.offset) { row($0.offset, $0.element) }
        }
      }
    }
  }

  private func row(_ index: Int, _ option: String) -> some View {
    Button(action: { choose(index) }) {
      HStack {
        Text(option).fullWidth()
        if index == selected {
          Image(Glyph.check).foregroundStyle(color(\.primary)).accessibilityHidden(true)
        }
      }
      .frame(minHeight: 48).contentShape(Rectangle())
    }
    .buttonStyle(.plain).accessibilityAddTraits(index == selected ? .isSelected : [])
  }

  private func choose(_ index: Int) { model.send(action, .index(index: UInt32(index))) }
}

struct SliderView: Themed {
  let label: String
  let value: String
  let fraction: Double
  let stops: UInt32
  let action: String
  @Environment(AppModel.self) var model
  /// The thumb's place while it is held, when the core's value must not move it.
  @State private var held: Double?

  var body: some View {
    let place = Binding(get: { held ?? fraction }, set: { move(to: $0) })
    VStack(spacing: 0) {
      HStack {
        Text(label).font(.subheadline).fullWidth()
        caption(value).monospacedDigit()
      }
      .accessibilityHidden(true)
      Slider(value: place, in: 0...1) { editing in held = editing ? fraction : nil }
        .accessibilityLabel(label).accessibilityValue(value)
        .accessibilityAdjustableAction { direction in
          move(to: nudge(fraction, up: direction == .increment, stops: stops))
        }
    }
  }

  private func move(to place: Double) {
    if held != nil { held = place }
    model.send(action, .fraction(fraction: snap(place, stops: stops)))
  }
}

/// Owns its text, and takes the core's only when it appears or the revision rises.
struct FieldView: Themed {
  let text: String
  let revision: UInt32
  let keyboard: FieldKeyboard
  let action: String
  @Environment(AppModel.self) var model
  @State private var typed = ""

  var body: some View {
    let lines = keyboard == .lines
    TextField(
      "", text: Binding(get: { typed }, set: { edit($0) }), axis: lines ? .vertical : .horizontal
    )
    .lineLimit(lines ? 4...8 : 1...1).font(.system(.body, design: .monospaced, weight: .regular))
    // The number pad has no return key, and the default keyboard turns "--" into a dash.
    .keyboardType(keyboard == .digits ? .numbersAndPunctuation : .asciiCapable)
    .textInputAutocapitalization(keyboard == .capitals ? .characters : .never)
    .autocorrectionDisabled().padding(12).tile(palette.colors(of: Tone.info))
    .onChange(of: revision, initial: true) { typed = text }
  }

  private func edit(_ new: String) {
    guard new != typed else { return }
    typed = new
    model.send(action, .typed(text: new))
  }
}
