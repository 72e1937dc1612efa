//! A list that asks for no memory until it outgrows `N` items.

use std::ops::{Deref, DerefMut};

#[derive(Clone)]
pub struct Few<T, const N: usize> {
    count: usize,
    few: [T; N],
    /// All of the items, once there are more than `N`.
    many: Vec<T>,
}

impl<T: Copy + Default, const N: usize> Default for Few<T, N> {
    #[inline]
    fn default() -> Self {
        Few { count: 0, few: [T::default(); N], many: Vec::new() }
    }
}

impl<T: Copy + Default, const N: usize> Few<T, N> {
    /// The first few of some items, which must not be more than `N`.
    #[inline(always)]
    pub fn first<const M: usize>(count: usize, items: [T; M]) -> Self {
        let mut list = Few { count, ..Few::default() };
        list.few[..M].copy_from_slice(&items);
        list
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if self.count < N {
            self.few[self.count] = item;
        } else {
            if self.count == N {
                self.many = self.few.to_vec();
            }
            self.many.push(item);
        }
        self.count += 1;
    }
}

impl<T, const N: usize> Deref for Few<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.few.get(..self.count).unwrap_or(&self.many)
    }
}

impl<T, const N: usize> DerefMut for Few<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.few.get_mut(..self.count).unwrap_or(&mut self.many)
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for Few<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Few::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}
