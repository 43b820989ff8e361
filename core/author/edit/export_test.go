package edit

// Remove deletes the value at path, if there is one. It lets the tests reach document.remove.
func Remove(file []byte, path string) ([]byte, error) {
	d, p, err := openAt(file, path)
	if err != nil {
		return nil, err
	}
	d.remove(p)
	return []byte(d.text), nil
}
