import HanoiCore
import HanoiModel
import SwiftUI

/// Any screen, as the core has arranged it.
struct PageView: Themed {
  let page: Page
  @Environment(AppModel.self) var model

  var body: some View {
    HStack(spacing: 0) {
      ForEach(Array(page.panes.enumerated()), id: \.offset) { item in
        let width = item.element.width.map { CGFloat($0) }
        PaneView(pane: item.element, reveal: page.reveal).frame(width: width)
          .background(color(width == nil || !page.fullScreen ? \.paper : \.card))
      }
    }
    .dynamicTypeSize(...(page.fullScreen ? DynamicTypeSize.xxxLarge : .accessibility5))
  }
}

private struct PaneView: View {
  let pane: Pane
  let reveal: Reveal?
  @State private var leadHeight: CGFloat = 0
  @State private var revealed: Reveal?

  var body: some View {
    VStack(spacing: 0) {
      list(pane.head)
      switch pane.body {
      case .stage(let figure, let description, let inset):
        FigureView(figure: figure, description: description).id(figure).padding(CGFloat(inset))
          .layoutPriority(-1)
      case .scrolling(let lead, let panels):
        GeometryReader { proxy in
          let pinned = leadHeight < proxy.size.height / 2
          VStack(spacing: 0) {
            if pinned, let lead { measured(lead) }
            column(pinned ? nil : lead, panels)
          }
        }
      }
      list(pane.foot)
    }
  }

  private func list(_ panels: [Panel]) -> some View {
    ForEach(panels, id: \.id) { PanelView(panel: $0) }
  }

  private func measured(_ lead: Panel) -> some View {
    PanelView(panel: lead).fixedSize(horizontal: false, vertical: true).background {
      GeometryReader { proxy in
        let height = proxy.size.height
        Color.clear.onChange(of: height, initial: true) { leadHeight = height }
      }
    }
  }

  private func column(_ lead: Panel?, _ panels: [Panel]) -> some View {
    ScrollViewReader { scroller in
      ScrollView {
        LazyVStack(spacing: 0) {
          if let lead { measured(lead).id(lead.id) }
          list(panels)
        }
      }
      .scrollDismissesKeyboard(.interactively)
      .onChange(of: reveal, initial: true) {
        guard let reveal, reveal != revealed else { return }
        revealed = reveal
        scroller.scrollTo(reveal.panel, anchor: .top)
      }
    }
  }
}

private struct PanelView: Themed {
  let panel: Panel
  @Environment(AppModel.self) var model

  var body: some View {
    VStack(alignment: .leading, spacing: 12) {
      ForEach(panel.blocks, id: \.id) { block in
        let inset = panel.card && !block.bleeds
        BlockView(block: block).padding(.horizontal, inset ? 16 : 0)
          .padding(.top, inset && block.id == panel.blocks.first?.id ? 12 : 0)
          .padding(.bottom, inset && block.id == panel.blocks.last?.id ? 12 : 0)
      }
    }
    .fullWidth().clipShape(RoundedRectangle(cornerRadius: panel.card ? 20 : 0))
    .background { if panel.card { cardShape } }
    .padding(.leading, CGFloat(panel.margin.start)).padding(.top, CGFloat(panel.margin.top))
    .padding(.trailing, CGFloat(panel.margin.end)).padding(.bottom, CGFloat(panel.margin.bottom))
  }
}
