package edit

// Remove deletes the value at path, if there is one. It lets the tests reach document.remove.
func Remove(file []byte, path string) ([]byte, error) {
	d := newDocument(string(file))
	d.remove(parsePath(path))
	return []byte(d.text), nil
}
