import HanoiCore
import HanoiModel
import SwiftUI

/// Each kind of block as a native control. There is no `default`, so a new kind must be added.
struct BlockView: Themed {
  let block: Block
  @Environment(AppModel.self) var model

  var body: some View {
    switch block.kind {
    case .heading(let text):
      Text(text).font(.serif(.headline)).accessibilityAddTraits(.isHeader)
    case .paragraph(let text, .display):
      Text(text).font(.serif(.title3)).multilineTextAlignment(.center).fullWidth(.center)
    case .paragraph(let text, let emphasis):
      Text(text).font(.callout).foregroundStyle(color(emphasis == .muted ? \.muted : \.ink))
    case .stats(let tiles):
      StatTiles(tiles: tiles)
    case .figure(let figure, let description, let aspect, let least, let most, _):
      Color.clear.aspectRatio(CGFloat(aspect), contentMode: .fit)
        .frame(maxWidth: .infinity, minHeight: CGFloat(least), maxHeight: CGFloat(most))
        .overlay { FigureView(figure: figure, description: description).id(figure) }
    case .table(let columns, let lines):
      TableGrid(columns: columns, lines: lines)
    case .code(let lines, let lit, let large):
      Listing(lines: lines, lit: lit.map { Int($0) }, large: large)
    case .rows(let rows):
      RowList(rows: rows)
    case .buttons(let commands):
      ButtonRow(commands: commands)
    case .toggle(let label, let detail, let on, let action):
      Toggle(isOn: Binding(get: { on }, set: { model.send(action, .flag(on: $0)) })) {
        Text(label)
        caption(detail)
      }
      .frame(minHeight: 44)
    case .choice(let label, let options, let selected, let action):
      ChoiceView(label: label, options: options, selected: Int(selected), action: action)
    case .slider(let label, let value, let fraction, let stops, let action):
      SliderView(label: label, value: value, fraction: fraction, stops: stops, action: action)
    case .stepper(let value, let less, let more):
      Stepper(
        label: { Text(value).font(.serif(.headline)) },
        onIncrement: more.enabled ? { model.send(more.action) } : nil,
        onDecrement: less.enabled ? { model.send(less.action) } : nil)
    case .field(
      let label, let text, let revision, let help, let error, let keyboard, let action, let submit):
      VStack(alignment: .leading, spacing: 4) {
        caption(label).accessibilityHidden(true)
        FieldView(text: text, revision: revision, keyboard: keyboard, action: action)
          .accessibilityLabel(label).onSubmit { if let submit { model.send(submit) } }
        if let error {
          Text(error).font(.footnote).foregroundStyle(color(\.primary))
        } else {
          caption(help)
        }
      }
    case .notice(let text, let tone):
      Text(text).font(.callout).fullWidth().padding(12).tile(palette.colors(of: tone))
    case .progress(let label, let fraction):
      ProgressView(label, value: fraction)
    case .toolbar(
      let lead, let title, let detail, let less, let more, let status, let icons, let name,
      let items):
      HStack(spacing: 4) {
        if let lead { iconButton(lead) }
        HStack(spacing: 0) {
          if let less { iconButton(less) }
          VStack(alignment: less == nil ? .leading : .center, spacing: 0) {
            Text(title).font(.serif(less == nil ? .title3 : .headline))
            caption(detail)
          }
          .shrinking().accessibilityElement(children: .combine)
          if let more { iconButton(more) }
        }
        .background { if less != nil { cardShape } }.layoutPriority(1)
        if !status.isEmpty { Text(status).monospacedDigit().shrinking().padding(.horizontal, 12) }
        Spacer(minLength: 0)
        ForEach(icons, id: \.action) { command in
          if command.style == .primary {
            button(command) { ButtonFace(command: command).fixedSize() }
          } else {
            iconButton(command)
          }
        }
        GameMenu(label: name, items: items).equatable()
      }
      .buttonStyle(.plain)
    case .counters(let stats, let inline):
      HStack {
        ForEach(stats, id: \.label) { stat in
          VStack(spacing: 0) {
            Text(inline ? "\(stat.value) \(stat.label)" : stat.value)
              .font(.serif(inline ? .subheadline : .title2)).monospacedDigit()
            caption(inline ? "" : stat.label)
          }
          .shrinking().fullWidth(.center).accessibilityElement(children: .combine)
        }
      }
    case .message(let banner):
      BannerView(banner: banner)
    }
  }
}
