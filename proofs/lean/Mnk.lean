import Mnk.Examples
import Mnk.Verify
