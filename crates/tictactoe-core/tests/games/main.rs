//! The games through their public interface, one module a topic.
//!
//! The m,n,k solver and its players have a test target of their own, `mnk_search`.

mod classic;
mod custom;
mod mnk;
mod relatives;
mod shared;
mod support;
mod terni;
