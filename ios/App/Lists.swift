import HanoiCore
import HanoiModel
import SwiftUI

struct StatTiles: Themed {
  let tiles: [Stat]
  @Environment(AppModel.self) var model

  var body: some View {
    Wrap {
      ForEach(Array(tiles.enumerated()), id: \.offset) { item in
        let stat = item.element
        VStack(alignment: .leading, spacing: 2) {
          Text(stat.value).font(.serif(stat.prominent ? .title : .title3)).monospacedDigit()
            .shrinking()
          Text(stat.label).font(.caption)
        }
        // An ideal width that no window has gives a prominent tile a row of its own.
        .padding(12).frame(
          idealWidth: stat.prominent ? 4000 : nil, maxWidth: .infinity, maxHeight: .infinity,
          alignment: .leading
        )
        .tile(palette.colors(of: stat.prominent ? CommandStyle.primary : .tonal))
        .accessibilityElement(children: .combine)
      }
    }
  }
}

struct RowList: Themed {
  let rows: [ListRow]
  @Environment(AppModel.self) var model

  var body: some View {
    LazyVStack(spacing: 0) {
      ForEach(Array(rows.enumerated()), id: \.offset) { item in
        VStack(spacing: 0) {
          if item.offset > 0 { Divider() }
          if let action = item.element.action {
            Button(action: { model.send(action) }) { face(item.element) }.buttonStyle(.plain)
          } else {
            face(item.element).accessibilityElement(children: .combine)
          }
        }
      }
    }
  }

  private func face(_ row: ListRow) -> some View {
    HStack(spacing: 12) {
      if row.lead.count <= 7 { caption(row.lead).monospacedDigit().shrinking() }
      if let icon = row.icon {
        Image(icon).foregroundStyle(color(row.success ? \.hint : \.primary)).frame(minWidth: 28)
          .accessibilityHidden(true)
      }
      if let disk = row.disk { SmallDisk(disk: disk) }
      VStack(alignment: .leading, spacing: 2) {
        if row.lead.count > 7 { caption(row.lead).monospacedDigit().shrinking() }
        if !row.title.isEmpty { Text(row.title) }
        caption(row.detail)
      }
      .fullWidth()
      if let stars = row.stars { StarRow(stars: stars).font(.footnote) }
      caption(row.trail)
      if row.leadsOn {
        Image(Glyph.next).font(.footnote).foregroundStyle(color(\.muted)).accessibilityHidden(true)
      }
    }
    .padding(6).frame(minHeight: 48).tile(palette.colors(lit: row.lit)).contentShape(Rectangle())
    .accessibilityAddTraits(row.lit ? .isSelected : [])
  }
}

struct StarRow: Themed {
  let stars: Stars
  @Environment(AppModel.self) var model

  var body: some View {
    HStack(spacing: 2) {
      ForEach(Array(0..<stars.outOf), id: \.self) { index in
        Image(systemName: index < stars.earned ? "star.fill" : "star")
          .foregroundStyle(color(index < stars.earned ? \.star : \.outline))
      }
    }
    .accessibilityElement().accessibilityLabel(stars.spoken)
  }
}

struct TableGrid: Themed {
  let columns: [TableHead]
  let lines: [TableLine]
  @Environment(AppModel.self) var model

  var body: some View {
    Sideways {
      Grid(horizontalSpacing: 0, verticalSpacing: 0) {
        row(columns.map(\.title), (0, palette.muted), heading: true).font(.caption)
        ForEach(Array(lines.enumerated()), id: \.offset) { item in
          row(item.element.cells, palette.colors(lit: item.element.lit)).font(.subheadline)
        }
      }
    }
  }

  private func row(_ cells: [String], _ colors: Colors, heading: Bool = false) -> some View {
    GridRow {
      ForEach(Array(zip(cells, columns).enumerated()), id: \.offset) { item in
        let (text, style) = (item.element.0, item.element.1.style)
        let wraps = (style == .words || heading) && text.count > 12
        Text(text).monospacedDigit().monospaced(style == .mono)
          .fixedSize(horizontal: !wraps, vertical: true).padding(6)
          .frame(
            idealWidth: wraps ? 110 : nil, maxWidth: .infinity, maxHeight: .infinity,
            alignment: style == .numbers ? .trailing : .leading
          )
          .tile(colors, radius: 0)
      }
    }
  }
}

struct Listing: Themed {
  let lines: [CodeLine]
  let lit: Int?
  let large: Bool
  @Environment(AppModel.self) var model

  var body: some View {
    Sideways {
      VStack(alignment: .leading, spacing: 0) {
        ForEach(Array(lines.enumerated()), id: \.offset) { line($0.offset, $0.element) }
      }
    }
    .font(.system(large ? .body : .footnote, design: .monospaced, weight: .regular)).padding(
      .vertical, 12
    )
    .tile((palette.code, palette.onCode))
  }

  private func line(_ index: Int, _ line: CodeLine) -> some View {
    HStack(alignment: .top, spacing: 0) {
      Text(String(format: "%2d  ", index + 1))
      // One text, because a span may hold a line break.
      line.spans.reduce(Text(verbatim: "")) { text, span in
        let ink = Color(argb: index == lit ? palette.onGold : span.color)
        return text + Text(span.text).foregroundStyle(ink)
      }
    }
    .fixedSize().padding(.horizontal, 12).padding(.vertical, 3).fullWidth()
    .tile(index == lit ? palette.colors(lit: true) : (0, palette.onCode), radius: 0)
    .accessibilityElement(children: .combine).accessibilityAddTraits(
      index == lit ? .isSelected : [])
  }
}

/// Fills the width where its content fits, and otherwise scrolls sideways.
private struct Sideways<Content: View>: View {
  @ViewBuilder let content: Content

  var body: some View {
    ViewThatFits(in: .horizontal) {
      content
      ScrollView(.horizontal) { content }
    }
    .fixedSize(horizontal: false, vertical: true)
  }
}
