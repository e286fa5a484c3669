mod check;
mod read;
