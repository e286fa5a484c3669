import HanoiCore
import HanoiModel
import SwiftUI

/// The chrome: tabs or a sidebar, each tab's stack, and whatever stands above them.
struct RootView: View {
  let model: AppModel
  @Environment(\.accessibilityReduceMotion) private var reduceMotion

  var body: some View {
    let view = model.view
    VStack(spacing: 0) {
      if let alert = view.alert { message(alert) }
      if view.tabStyle == .hidden {
        NavigationStack { screen(view.stack.last) }.defersSystemGestures(on: .all)
      } else {
        tabs(view, wide: view.tabStyle == .rail)
      }
    }
    .background(Color(argb: view.palette.paper))
    .background { if let prompt = view.prompt { PromptView(prompt: prompt).id(prompt) } }
    .tint(Color(argb: view.palette.primary))
    .environment(\.locale, Locale(identifier: view.language))
    .environment(model)
    .onChange(of: reduceMotion) { model.systemChanged() }
  }

  private func select(_ tab: TabId) { model.send(.selectTab(tab: tab)) }

  /// At a large text size it scrolls, and leaves room for the screen.
  private func message(_ alert: Banner) -> some View {
    ScrollView { BannerView(banner: alert) }.scrollBounceBehavior(.basedOnSize)
      .frame(maxHeight: 160).fixedSize(horizontal: false, vertical: true).padding(12)
  }

  /// The sidebar only replaces the bar, so that each tab keeps its pages as they were left.
  private func tabs(_ view: AppView, wide: Bool) -> some View {
    HStack(spacing: 0) {
      if wide { sidebar(view) }
      TabView(selection: Binding(get: { model.view.currentTab }, set: { select($0) })) {
        ForEach(view.tabs, id: \.id) { tab in
          stack(tab).toolbar(wide ? .hidden : .automatic, for: .tabBar)
            .tabItem { Label(tab.label, systemImage: tab.icon.symbol) }
            .badge(tab.badge ? 1 : 0).tag(tab.id)
        }
      }
    }
  }

  private func stack(_ tab: TabEntry) -> some View {
    let path = Binding(
      get: { model.path(of: tab.id) },
      set: { (path: [UInt32]) in model.keep(path.count, of: tab.id) })
    return NavigationStack(path: path) {
      screen(tab.stack.first).navigationDestination(for: UInt32.self) { screen($0) }
    }
  }

  private func screen(_ route: UInt32?) -> some View {
    Screen(route: route).id(route).environment(model)
  }

  private func sidebar(_ view: AppView) -> some View {
    VStack(spacing: 4) {
      ForEach(view.tabs, id: \.id) { tab in
        let current = tab.id == view.currentTab
        let colors =
          current ? (view.palette.selected, view.palette.onSelected) : (0, view.palette.muted)
        Button(action: { select(tab.id) }) {
          VStack(spacing: 4) {
            Image(tab.icon).font(.title3).frame(maxWidth: .infinity, minHeight: 48)
              .tile(colors, radius: 16).accessibilityHidden(true)
            Text(tab.badge ? "\(tab.label) •" : tab.label).font(.caption).shrinking()
              .foregroundStyle(Color(argb: view.palette.ink))
          }
          .contentShape(Rectangle())
        }
        .accessibilityLabel(tab.label).accessibilityAddTraits(current ? .isSelected : [])
      }
    }
    .padding(.horizontal, 8).frame(width: 88).frame(maxHeight: .infinity)
    .background(Color(argb: view.palette.nav))
  }
}

private struct Screen: Themed {
  let route: UInt32?
  @Environment(AppModel.self) var model

  var body: some View {
    ZStack {
      if let route, let page = model.pages[route] {
        PageView(page: page).toolbar(page.titleBar ? .visible : .hidden, for: .navigationBar)
          // A hidden title is still seen on the back button of the page above.
          .navigationTitle(page.titleBar ? page.title : model.view.backLabel)
          .navigationBarTitleDisplayMode(.inline)
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .foregroundStyle(color(\.ink)).background(color(\.paper))
  }
}

private struct PromptView: Themed {
  let prompt: Prompt
  @Environment(AppModel.self) var model
  @State private var shown = false

  var body: some View {
    Color.clear.onAppear { shown = true }.alert(prompt.title, isPresented: $shown) {
      ForEach(Array(prompt.choices.enumerated()), id: \.offset) { item in
        button(item.element) { Text(item.element.label) }
      }
      Button(prompt.cancel.label, role: .cancel) { model.send(prompt.cancel.action) }
    } message: {
      Text(prompt.text)
    }
  }
}
