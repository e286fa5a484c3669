mod check;
mod read;
mod shapes;
mod templates;
